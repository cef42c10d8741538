"""The Qt window. Widgets display the application's state and pass on the user's actions."""
