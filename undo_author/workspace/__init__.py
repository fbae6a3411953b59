"""Every job on a case with its translations, pictures and logs, for any front end to call."""
