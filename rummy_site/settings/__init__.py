"""`base` is what the pages need anywhere; `server` adds what a web server needs."""
