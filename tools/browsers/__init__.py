"""`make browsers`: the three jobs, a link and a reload, in Firefox and WebKit, through selenium."""
