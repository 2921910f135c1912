"""What every problem's reader shares: from bytes to clean text, to the lines that hold data, to cells."""
