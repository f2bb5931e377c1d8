"""Test clients that use a sheet's pages as a person would."""

import secrets

from django.test import Client
from django.urls import reverse

from scorer.models import Sheet


def address(page, sheet):
    return reverse(f"scorer:{page}", args=[sheet.id])


def scorer_of(sheet):
    client = Client()
    client.post(address("become_scorer", sheet), {"key": sheet.key})
    return client


def send(client, page, sheet, **fields):
    attempt = {"version": sheet.version, "idempotency_key": secrets.token_hex(20)}
    return client.post(address(page, sheet), attempt | fields)


def now(sheet):
    return Sheet.find(sheet.id)
