"""Every refusal as `{"error": {"code", "message"}}`, with the status that its code implies."""

import json
from dataclasses import dataclass

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException

from facedown.room.table.refusal import Refusal

STATUS = {
    code: status
    for status, codes in {
        401: "no_token bad_token",
        403: "not_host kept_out table_locked coach_off bad_ticket bad_host bad_origin",
        404: "no_such_table no_such_record no_such_person no_such_game no_such_group not_found",
        405: "wrong_method",
        409: "wrong_decision table_full not_started already_started stale_order not_allowed "
        "room_full game_changed",
        413: "too_large",
        422: "illegal_move malformed bad_name bad_settings bad_record",
        429: "too_many",
        503: "store_unavailable store_damaged study_failed",
    }.items()
    for code in codes.split()
}


@dataclass
class Problem:
    code: str
    message: str


@dataclass
class Error:
    error: Problem


def error_response(refusal: Refusal) -> Response:
    status = STATUS[refusal.code]
    headers = {
        401: {"WWW-Authenticate": "Bearer"},
        429: {"Retry-After": "60"},
        503: {"Retry-After": "1"},
    }.get(status)
    return Response(json.dumps(refusal.body), status, headers, media_type="application/json")


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return error_response(refusal)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        refusal = Refusal("not_found", "There is nothing at this address.")
        if error.status_code == 405:
            refusal = Refusal("wrong_method", f"This address doesn't take {request.method}.")
        response = error_response(refusal)
        response.headers.update(error.headers or {})
        return response
