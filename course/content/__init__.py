"""Lessons, questions and activities, as read from a course folder."""
