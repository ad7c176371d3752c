"""The one way to make a move and grade it. It stores nothing, so the terminal uses it too.

There are two models: a round that is played (`played`), and a run of questions (`runs`).
"""
