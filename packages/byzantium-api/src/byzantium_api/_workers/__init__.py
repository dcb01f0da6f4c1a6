"""Worker processes, in which costly work runs under caps and can be stopped."""
