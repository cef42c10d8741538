"""The main window: menus, toolbar, files, and the choice of model."""
