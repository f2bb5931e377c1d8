from django.http import HttpResponse
from django.urls import path
from rest_framework.response import Response
from rest_framework.views import APIView

from rummy_site import urls
from rummy_site.urls import *  # noqa: F403 (any error handlers)


class EmptyApiView(APIView):
    def post(self, request):
        return Response({})


def empty_view(request):
    return HttpResponse(status=204)


# First, where they cost least to find. The site's own addresses pay for passing them.
urlpatterns = [
    path("empty/django/", empty_view),
    path("empty/drf/", EmptyApiView.as_view()),
    *urls.urlpatterns,
]
