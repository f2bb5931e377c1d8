"""From a picture to cards. Only a server runs this."""

import os

# Unless this is set before it loads, onnxruntime reports its use to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
