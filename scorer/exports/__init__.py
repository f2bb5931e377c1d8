"""A sheet as a file: JSON that imports back whole, and CSV for a spreadsheet."""

from scorer.exports.writing import csv_download, json_download

from .errors import MAX_FILE_BYTES, BadFile, FileFault
from .reading import read_export
from .spreadsheet import export_csv
from .writing import export_json
