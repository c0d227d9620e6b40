"""Starts the course from a checkout: `python app.py`."""

from course.cli import run

if __name__ == "__main__":
    run()
