"""The inspector's page for a token from a server."""

from PySide6.QtWidgets import QWidget

from maskscope.domain.steps import Candidate, RemoteChunk
from maskscope.runs.token_cells import percent
from maskscope_ui.runs.inspector.candidates import CandidateList
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.labels import MessageLabel, plain_label
from maskscope_ui.widgets.layouts import column, holder


class RemoteChunkView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.probability = plain_label(role="figure")
        self.caption = MessageLabel(role="muted")
        self.alternatives = CandidateList(
            self.tr("Tokens that the server listed"), shows_mask=False
        )
        heading = MessageLabel(self.tr("CANDIDATES REPORTED BY THE SERVER"), "section")
        self._listing = holder(column(heading, self.alternatives, spacing=GAP // 2))
        limits = self.tr(
            "Remote servers do not report token masks, or whether probabilities were computed "
            "before or after masking. To see masks, branch or search the vocabulary, use the "
            "Traced engine."
        )
        figure = column(self.probability, self.caption, spacing=2)
        parts = figure, self._listing, MessageLabel(limits, "small"), None
        self.setLayout(column(*parts, margin=PADDING, spacing=PADDING))

    def show_chunk(self, chunk: RemoteChunk) -> None:
        known = chunk.probability is not None
        self.probability.setVisible(known)
        self.probability.setText("" if chunk.probability is None else percent(chunk.probability))
        self.caption.set_message(
            self.tr("probability reported by the server")
            if known
            else self.tr("The server sent no probability, and this may be more than one token.")
        )
        listed = [(each.data, each.probability) for each in chunk.alternatives]
        if listed and chunk.probability is not None and chunk.output not in dict(listed):
            listed.append((chunk.output, chunk.probability))
        rows = [Candidate(place, data, share, True) for place, (data, share) in enumerate(listed)]
        chosen = next((each.token for each in rows if each.data == chunk.output), None)
        self.alternatives.show_rows(rows, chosen)
        self._listing.setVisible(bool(rows))
