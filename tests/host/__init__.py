"""A package, so that its helpers have names of their own."""
