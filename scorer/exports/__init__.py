"""A sheet as a file: JSON that imports back whole, and CSV for a spreadsheet."""

from .downloads import csv_download, json_download
from .errors import MAX_FILE_BYTES, BadFile, FileFault
from .reading import read_export
from .spreadsheet import export_csv
from .writing import export_json

__all__ = [
    "MAX_FILE_BYTES",
    "BadFile",
    "FileFault",
    "csv_download",
    "export_csv",
    "export_json",
    "json_download",
    "read_export",
]
