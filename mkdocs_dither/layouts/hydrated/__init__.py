"""The closing landscape on a page that a script, such as React or Vue, takes over."""
