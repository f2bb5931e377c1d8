"""`base` is what the pages need anywhere; `server` and `device` add what each place needs."""
