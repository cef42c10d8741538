"""Times the traced engine against OpenVINO GenAI."""
