"""The course in a browser. It draws the flows of `study`, and holds no rule of the course."""
