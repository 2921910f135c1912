"""Reading an input again with the answer to a question about it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import streamlit as st

from bfslab.model.workspace import Workspace
from bfslab.ui.frame.dialogs import close_dialog


@dataclass(frozen=True)
class Answering:
    """A question above the paste box is part of its form, so that an answer brings the box's text along."""

    workspace: Workspace
    key: str
    box: str | bytes | None = None  # the input as it stands in the form, if the question is in one
    on_success: Callable[[], None] = close_dialog

    def button(self, label: str, name: str, **looks: Any) -> bool:
        draw = st.button if self.box is None else st.form_submit_button
        return bool(draw(label, key=f"{self.key}_{name}", **looks))

    @property
    def is_corrected(self) -> bool:
        return self.box is not None and self.box != self.workspace.source

    def read(self, options: Mapping[str, str]) -> bool:
        """A corrected text gets the answer only if it is still refused for the same cause."""
        workspace = self.workspace
        if self.box is not None and self.is_corrected:
            asked = self._causes()
            if not workspace.read(self.box, {}) and self._causes() == asked:
                _ = workspace.read(self.box, options) or workspace.read(self.box, {})
        else:
            workspace.read(workspace.source, options)
        if not workspace.errors:
            self.on_success()
        return not workspace.errors

    def _causes(self) -> list[str]:
        return [error.message.key for error in self.workspace.errors]
