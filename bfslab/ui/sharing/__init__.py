"""Links, files and worksheets to hand out."""
