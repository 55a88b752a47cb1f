"""The health check."""

from fastapi import APIRouter, Request

from app.api.schemas import problems

router = APIRouter(tags=["Operations"])


@router.get("/healthz", responses=problems())
def check_health(request: Request) -> dict[str, str]:
    """200 when the database answers."""
    request.app.state.site.check_health()
    return {"status": "ok"}
