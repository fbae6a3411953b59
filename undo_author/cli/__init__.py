"""One module a command: options in, a result out, an exit status."""
