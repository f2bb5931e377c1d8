"""A sheet as a file: JSON that imports back whole, and CSV for a spreadsheet."""

from .errors import MAX_FILE_BYTES, BadFile, FileFault
from .reading import read_export
from .spreadsheet import export_csv
from .writing import csv_download, export_json, json_download
