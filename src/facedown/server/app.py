"""The application: the routes, the socket and the page, behind the request checks."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Match, Mount, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

import facedown

from .context import Context
from .middleware.request_checks import RequestChecks
from .page import MEDIA_TYPES, PageFiles
from .process.draining import drain_before_stopping
from .process.housekeeping import clear_tables, collect_garbage
from .routes.binding import add_routes
from .routes.errors import Error, handle_errors
from .routes.openapi import describe_inputs
from .routes.sockets import LiveSockets
from .sharing.doors import Doors

# The only answers of the API that are long, hold no secret, and keep a page waiting.
COMPRESSED = ("/api/catalog", "/api/rules/")


class _Page(Mount):
    """Everything but the API, whose unknown routes and methods get errors of their own."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if scope["type"] != "http" or scope["path"].startswith("/api/"):
            return Match.NONE, {}
        return super().matches(scope)


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        return describe_inputs(super().openapi())


def _compressing(app: ASGIApp) -> ASGIApp:
    zipping = GZipMiddleware(app)

    async def either(scope: Scope, receive: Receive, send: Send) -> None:
        chosen = zipping if scope.get("path", "").startswith(COMPRESSED) else app
        await chosen(scope, receive, send)

    return either


def create_app(context: Context, doors: Doors, metrics: bool, drain_seconds: float) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        jobs = [context.room.run(), doors.run(), clear_tables(context), collect_garbage(context)]
        # Only in a shared room are there other servers, which must cope with the sockets.
        jobs.append(drain_before_stopping(context, drain_seconds * context.log.shared))
        tasks = [asyncio.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await context.room.close()
        await context.log.close()

    app = _Api(
        title="Facedown",
        version=facedown.__version__,
        lifespan=lifespan,
        responses={"4XX": {"model": Error}, 503: {"model": Error}},
        redirect_slashes=False,
        # The room calls nobody: not a collector named in the environment, nor a CDN for docs.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        docs_url=None,
        redoc_url=None,
    )
    handle_errors(app)
    add_routes(app, context)
    app.router.routes.append(WebSocketRoute("/api/tables/{code}/live", LiveSockets(context)))
    if metrics:
        from .routes.metrics import serve_metrics

        serve_metrics(app, context)
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.router.routes.append(_Page("/", GZipMiddleware(PageFiles())))
    return RequestChecks(_compressing(app), context.addresses)
