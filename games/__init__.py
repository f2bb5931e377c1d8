import rummy_site.common.moves  # so that released import paths keep working
