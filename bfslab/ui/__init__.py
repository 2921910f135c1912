"""The parts of the pages that Streamlit draws."""
