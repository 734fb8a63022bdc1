"""The one engine that runs every generated twin. A twin's file is data: nothing in it is executed."""
