"""The record page: facts of the latest hands, their reviews, and the figures made from them."""
