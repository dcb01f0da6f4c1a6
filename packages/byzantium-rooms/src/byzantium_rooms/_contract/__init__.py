"""The contract of the routes under /v1/rooms: their bodies, their answers and the document."""
