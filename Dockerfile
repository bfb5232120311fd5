FROM python:3.12-slim

WORKDIR /source
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt . && rm -r /source

RUN useradd --create-home acrosswords
USER acrosswords
WORKDIR /home/acrosswords
EXPOSE 8000
CMD ["acrosswords", "serve", "--host", "0.0.0.0"]
