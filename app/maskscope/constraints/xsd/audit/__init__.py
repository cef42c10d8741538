"""Reports where the mask differs from the XML Schema."""
