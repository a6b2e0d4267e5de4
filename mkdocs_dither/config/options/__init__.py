"""From YAML as people type it to checked, typed settings. Knows nothing of MkDocs."""
