"""The service over HTTP: the API, and the web app. Routes parse, call and show."""
