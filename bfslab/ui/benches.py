"""Each visitor's benches, which last as long as their session."""

import streamlit as st

from bfslab.bench import Bench


def bench_of(problem_name: str) -> Bench:
    key = f"bench_{problem_name}"
    if key not in st.session_state:
        st.session_state[key] = Bench.opened(problem_name)
    bench: Bench = st.session_state[key]
    return bench
