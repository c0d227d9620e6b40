"""One widget a lab. The same widget serves on a lesson's page and full screen."""
