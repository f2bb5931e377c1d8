"""From a picture to cards. Only a server runs this."""
