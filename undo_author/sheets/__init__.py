"""A case to and from a workbook or a folder of CSV files."""
