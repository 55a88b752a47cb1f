"""The floor: a bare FastAPI route that does one SELECT, one UPDATE and a commit."""

import os
import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from sqlalchemy import Column, Integer, MetaData, Table, Text, bindparam, create_engine, insert, select, update

counters = Table(
    "counters", MetaData(), Column("id", Integer, primary_key=True), Column("seq", Integer), Column("move", Text)
)


class Move(BaseModel):
    move: str
    seq: int


def create_app() -> FastAPI:
    app, engine = FastAPI(), create_engine(os.environ["DATABASE_URL"], pool_size=8, max_overflow=0)
    with engine.begin() as connection:
        counters.create(connection)
        connection.execute(insert(counters).values(id=1, seq=0))
    own_row = counters.c.id == bindparam("number")
    read, write = select(counters).where(own_row), update(counters).where(own_row)

    @app.post("/counters/{number}")
    def count(number: int, body: Move) -> dict[str, int]:
        with engine.begin() as connection:
            seq = connection.execute(read, {"number": number}).one().seq + 1
            connection.execute(write, {"number": number, "seq": seq, "move": body.move})
        return {"seq": seq}

    @app.get("/healthz")
    def check_health() -> None:
        pass

    return app


if __name__ == "__main__":
    uvicorn.run(create_app(), port=int(sys.argv[1]), access_log=False, timeout_keep_alive=600)
