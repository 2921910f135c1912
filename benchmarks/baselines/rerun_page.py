"""A minimal Streamlit page: one `st.plotly_chart`, and a rerun for each step. It solves nothing."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

rows, columns = (int(st.query_params.get(name, 20)) for name in ("rows", "columns"))
st.session_state.step = step = st.session_state.get("step", 0) + st.button("Next", shortcut="Right")
distance = np.add.outer(np.arange(rows), np.arange(columns))
reached = np.where(distance <= (step + rows) % (rows + columns), distance, np.nan)
st.plotly_chart(go.Figure(go.Heatmap(z=reached, name=f"step {step}", showscale=False)), key="chart")
