"""The files of the party's page: the table, the phones and solo practice."""

from pathlib import Path

from fastapi import FastAPI

from wordcheck.service import add_page


def add_routes(api: FastAPI) -> None:
    add_page(api, Path(__file__).parent)
