"""Text in, reply out: the saved game, questions, undo and corrections."""
