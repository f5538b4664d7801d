"""The public functions that join several packages: one for each command that needs more than one.

`load`, `simulate`, `report` and the rest of the API live with the work that they do. Nothing here
prints, and the engine is imported only by the calls that play.
"""
