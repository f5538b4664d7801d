"""What a cluster needs: the connection, the checks of its machines, and the code that they run."""
