"""The app as one function: `handle` takes a request and gives a reply, and touches nothing."""

from overexert.web.handler import handle, welcome_html
from overexert.web.messages import Reply, Request

__all__ = ["Reply", "Request", "handle", "welcome_html"]
