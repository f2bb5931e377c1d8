# Any Debian with Python 3.11 or later among its packages.
ARG BASE=debian:trixie-slim

FROM ${BASE} AS runtime
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3 tzdata \
    && rm -rf /var/lib/apt/lists/*

FROM runtime AS build
# npm fetches the Python that runs on phones, for the offline pack.
RUN apt-get update && apt-get install --yes --no-install-recommends npm python3-venv
COPY . /source
# As a variable, so that the pack is built from the same versions as the server runs.
ENV PIP_CONSTRAINT=/source/constraints.txt
# A wheel is built even if its pack can't be, and this image must have one.
RUN python3 -m venv /opt/rummy \
    && /opt/rummy/bin/pip install /source \
    && ls /opt/rummy/lib/python3*/site-packages/rummy_site/offline/pack.zip

FROM runtime
RUN useradd --uid 10001 rummy && install --directory --owner rummy --mode 700 /data /backups
COPY --from=build /opt/rummy /opt/rummy
ENV PATH=/opt/rummy/bin:$PATH RUMMY_DATA_DIR=/data RUMMY_HOST=0.0.0.0 PORT=8000
USER rummy
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD python3 -c "import http.client, sys; \
site = http.client.HTTPConnection('127.0.0.1', $PORT, timeout=10); \
site.request('GET', '/healthz'); sys.exit(site.getresponse().status != 200)"
CMD ["rummy-site", "serve"]
