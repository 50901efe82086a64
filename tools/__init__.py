"""Development aids: a pty and a terminal to test in, the structure check, and the README's picture."""
