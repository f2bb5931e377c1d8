from .common import moves  # so that released import paths keep working
