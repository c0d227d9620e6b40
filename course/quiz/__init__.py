"""Draws variants of questions and grades answers."""
