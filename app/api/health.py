"""The health check."""

from fastapi import APIRouter, Request

from app.api.schemas import problems

router = APIRouter(tags=["Operations"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", responses=problems())
def check_health(request: Request) -> dict[str, str]:
    """200 when the database takes a write, as a move needs it to. HEAD works too."""
    request.app.state.site.check_health()
    return {"status": "ok"}
