# A room for a server. See docs/hosts/running.md.
FROM python:3.12-slim

COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[fast]" \
    && useradd --uid 1000 --create-home facedown \
    && install -d -o facedown /data

USER 1000
ENV FACEDOWN_HOST=0.0.0.0 FACEDOWN_PORT=8052 FACEDOWN_DB=/data/room.db FACEDOWN_CACHE=/data/cache
VOLUME /data
EXPOSE 8052
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; room = http.client.HTTPConnection('127.0.0.1', int(os.environ['FACEDOWN_PORT'])); room.request('GET', '/api/health'); sys.exit(room.getresponse().status != 200)"]
CMD ["facedown", "serve"]
