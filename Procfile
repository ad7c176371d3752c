release: python -m webapp migrate
web: gunicorn --config python:webapp.gunicorn_config "webapp:create_app()"
